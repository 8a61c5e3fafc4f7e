(* Three counts: of one face in n rolls, of the rows in a fold, and of the pairs under a ROC curve. *)
Require Import Reals List Lia Lra Sums Shipped Probability Sampling.
Open Scope R_scope.

Section Rolls.
Context {A : Type} (faces : list A) (p : A -> R) (wanted : A -> bool).
Hypothesis one : sum p faces = 1.

Let theta := average faces p (fun a => if wanted a then 1 else 0).
Let chance n h := expect faces p n (fun rolls => if length (filter wanted rolls) =? h then 1 else 0).

Lemma first_roll n h :
  chance (S n) h = theta * match h with O => 0 | S fewer => chance n fewer end + (1 - theta) * chance n h.
Proof.
  set (hit := match h with O => 0 | S fewer => chance n fewer end). set (is_wanted a := if wanted a then 1 else 0).
  unfold chance at 1. cbn [expect].
  rewrite (average_affine _ _ one _ is_wanted is_wanted (hit - chance n h) 0 (chance n h));
    [unfold is_wanted; fold theta; ring |].
  intros a. unfold is_wanted, hit, chance. simpl. destruct (wanted a); [destruct h |]; simpl; try ring.
  rewrite (expect_affine _ _ one n _ (fun _ => 0) (fun _ => 0) 0 0 0); intros; ring.
Qed.

Lemma no_more_than_n n : forall h, (n < h)%nat -> chance n h = 0.
Proof. induction n; intros [| h] H; try lia; [reflexivity | rewrite first_roll, !IHn by lia; ring]. Qed.

(* With two faces, this says that a binomial is a sum of Bernoullis. *)
Theorem the_count_of_a_face_is_binomial : forall n h, (h <= n)%nat -> chance n h = binomial_mass h n theta.
Proof.
  assert (ends : forall n, C n 0 = 1 /\ C n n = 1).
  { intros n. pose proof (INR_fact_neq_0 n). unfold C. rewrite Nat.sub_0_r, Nat.sub_diag. simpl. split; field; auto. }
  induction n; intros h H.
  - replace h with O by lia. unfold chance, binomial_mass. rewrite (proj1 (ends _)). simpl. ring.
  - rewrite first_roll. destruct h as [| h]; [| destruct (Nat.eq_dec h n) as [-> |]].
    + rewrite IHn by lia. unfold binomial_mass. rewrite !(proj1 (ends _)), !Nat.sub_0_r. simpl. ring.
    + rewrite IHn, no_more_than_n by lia. unfold binomial_mass. rewrite !(proj2 (ends _)), !Nat.sub_diag. simpl. ring.
    + rewrite !IHn, binomial_adds_a_bernoulli by lia. unfold bernoulli_mass. simpl. ring.
Qed.
End Rolls.

(* Place i goes to fold i mod V, and so to just one. Each fold gets n / V places, or one more. *)
Theorem folds_are_even : forall V v n, (v < V ->
  length (filter (fun i => i mod V =? v) (seq 0 n)) = n / V + if v <? n mod V then 1 else 0)%nat.
Proof.
  intros V v n H. induction n; [rewrite Nat.div_0_l, Nat.mod_0_l by lia; reflexivity |].
  rewrite seq_S, filter_app, app_length, IHn. cbn [filter Nat.add].
  pose proof (Nat.div_mod_eq n V). pose proof (Nat.mod_upper_bound n V).
  assert (S n / V = n / V /\ S n mod V = S (n mod V) \/ S n / V = S (n / V) /\ S n mod V = 0 /\ S (n mod V) = V)%nat.
  { destruct (Nat.eq_dec (S (n mod V)) V); [right | left].
    - rewrite <- (Nat.div_unique (S n) V (S (n / V)) 0), <- (Nat.mod_unique (S n) V (S (n / V)) 0); lia.
    - rewrite <- (Nat.div_unique (S n) V (n / V) (S (n mod V))), <- (Nat.mod_unique (S n) V (n / V) (S (n mod V))); lia. }
  destruct (Nat.eqb_spec (n mod V) v), (Nat.ltb_spec v (n mod V)), (Nat.ltb_spec v (S n mod V)); simpl; lia.
Qed.

Definition equal_to scores s := sum (fun t => holds (Req_EM_T t s)) scores.
Definition above scores s := sum (fun t => holds (Rlt_dec s t)) scores.

(* As the threshold passes s, the curve adds one trapezoid. Both sides are in counts, before dividing by the pairs. *)
Theorem the_roc_area_counts_pairs : forall positives negatives thresholds,
  (forall s, In s negatives -> equal_to thresholds s = 1) ->
  sum (fun s => equal_to negatives s * (above positives s + (above positives s + equal_to positives s)) / 2) thresholds
  = sum (fun s => sum (fun t => holds (Rlt_dec s t) + / 2 * holds (Req_EM_T t s)) positives) negatives.
Proof.
  intros positives negatives thresholds once. set (height s := above positives s + / 2 * equal_to positives s).
  rewrite (sum_ext _ (fun s => sum (fun t => height s * holds (Req_EM_T t s)) negatives)), sum_swap
    by (intros; rewrite sum_scale; unfold height, equal_to; field).
  apply sum_ext. intros s H. rewrite sum_plus, sum_scale. transitivity (height s * equal_to thresholds s).
  - unfold equal_to. rewrite <- sum_scale. apply sum_ext. intros t _.
    destruct (Req_EM_T s t), (Req_EM_T t s); subst; simpl; lra.
  - rewrite once by assumption. apply Rmult_1_r.
Qed.
